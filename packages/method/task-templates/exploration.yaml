# The keys of a task are explained in full-lifecycle.yaml.
tasks:
  - id: research
    title: Research the request
    kind: document
    document: research
    agent: researcher
    phase: exploration
    entries: [idea, explore]
    extendFor: [explore]

  - id: brief
    title: Write the product brief
    kind: document
    document: brief
    agent: strategist
    phase: exploration
    entries: [idea, explore]
    blockedBy: [research]

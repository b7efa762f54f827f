tasks:
  - id: prd
    title: Write the requirements
    kind: document
    document: prd
    agent: strategist
    phase: definition
    entries: [idea, requirements]
    extendFor: [idea, requirements, feature]
    blockedBy: [brief]

tasks:
  - id: ux
    title: Design the user experience
    kind: document
    document: ux
    agent: strategist
    phase: design
    entries: [idea, requirements]
    needsUi: true
    skipWhenLow: [scope]
    blockedBy: [prd]

  - id: architecture
    title: Design the architecture
    kind: document
    document: architecture
    agent: architect
    phase: design
    entries: [idea, requirements, feature, refactor]
    extendFor: [refactor]
    extendWhenHigh: [scope, risk, dependencies]
    onlyWhenHighFor: [feature]
    skipWhenLow: [scope, clarity, risk, dependencies]
    blockedBy: [prd]

tasks:
  - id: epics
    title: Cut the work into stories
    kind: document
    document: epics
    agent: story-engineer
    phase: implementation
    entries: [idea, requirements, feature, refactor]
    extendFor: [idea, requirements, feature, refactor]
    blockedBy: [ux, architecture]

  - id: criteria
    title: Bring the criteria up to date
    kind: document
    document: epics
    agent: story-engineer
    phase: implementation
    forStale: true

  # Only where some stories would otherwise have to keep their written order.
  - id: dependencies
    title: Work out which stories depend on which
    kind: dependencies
    agent: story-engineer
    phase: implementation
    entries: [stories]

  # Stands for the stories, and is replaced by one task for each once they are known.
  - id: stories
    title: Build each story
    kind: stories
    agent: developer
    phase: implementation
    entries: [stories, idea, requirements, feature, refactor]
    blockedBy: [epics, criteria, dependencies]

  # Also takes the place of the stories when nobody on the team can write them.
  - id: fix
    title: Make the change
    kind: fix
    agent: developer
    phase: implementation
    entries: [change, bug]
    blockedBy: [epics]

# Every task that a run can have. A run keeps those that its request needs, and what waited for a task that is left out
# waits for what that one waited for. A task is also left out when its phase or its agent is disabled.
#
#   entries         The entry points that need the task. `stories` is a run with no request.
#                   A document that is ready is not written again.
#   extendFor       The entry points whose request is added to a document that exists.
#   extendWhenHigh  The same, for a request that is rated high in any of these factors.
#   skipWhenLow     Leaves the task out for a request that is rated low in all of these factors.
#   onlyWhenHighFor For these entry points, in existing code, a rated request must be that high to get a new document.
#   minStories      By entry point: leaves the task out for a request with fewer stories, unless its risk is rated high.
#   forStale        Keeps the task only where a finished story's requirements have changed.
#   needsUi         Keeps the task only for a request that is rated as having a user interface.
include: [exploration, planning, design, implementation]

tasks:
  - id: qa
    title: Test the whole
    kind: qa
    agent: qa
    phase: delivery
    entries: [stories, idea, requirements, feature, refactor]
    blockedBy: [stories, fix]

  - id: final-review
    title: Review the whole
    kind: final-review
    agent: reviewer
    phase: delivery
    entries: [stories, idea, requirements, feature, refactor]
    minStories: { feature: 4, refactor: 4 }
    blockedBy: [qa]

  - id: retrospective
    title: Write the retrospective
    kind: retrospective
    agent: reviewer
    phase: delivery
    entries: [stories, idea, requirements, feature, refactor]
    minStories: { feature: 4, refactor: 4 }
    blockedBy: [final-review]

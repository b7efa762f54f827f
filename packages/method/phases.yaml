# What each phase is for, and who works in it.
# Which artifacts a phase needs and when it is complete are rules: see the `swarm` preset of @bmad/phase-engine.
exploration:
  purpose: Learn whether the problem is real and a solution feasible, before anything is promised.
  agents: [researcher, strategist]
  gate: The research answers the questions that would change the plan, and names what is still unknown.
  skipWhen: The requirements are already clear.

definition:
  purpose: Fix what will be built, for whom, and what will not.
  agents: [strategist]
  gate: The PRD passes its gate, and the human approves the scope if approval is required.
  skipWhen: The work is a bug, or a change of structure that keeps behaviour.

design:
  purpose: Make the technical decisions that stories share, and cut the work into stories.
  agents: [architect, researcher, story-engineer]
  gate: The architecture and the epics pass their gates, and cover the PRD's requirements.
  skipWhen: The change fits the design that the project already has.

implementation:
  purpose: Build, test and review one story at a time, several side by side where they are independent.
  agents: [story-engineer, developer, reviewer]
  gate: Every story is done, with evidence of passing tests and an approving review.
  skipWhen: The request is only to explore.

delivery:
  purpose: Check the stories together against the PRD, and hand over what was learned.
  agents: [qa, reviewer]
  gate: There is a test report, and the final review approves.
  skipWhen: The work is a bug, or the phase is switched off.

# How the team works through each phase. `bmad-swarm start` gives this to the orchestrator.
# Which artifacts a phase needs and when it is complete are rules: see the `swarm` preset of @bmad/phase-engine.
exploration:
  agents: [researcher, strategist]
  gate: The research answers the questions that would change the plan, and names what is still unknown.
  skipWhen: The requirements are already clear.

definition:
  agents: [strategist]
  gate: The PRD passes its gate, and the human approves the scope if approval is required.
  skipWhen: The work is a bug, a small change, or a change of structure that keeps behaviour.

design:
  agents: [strategist, architect]
  gate: The architecture passes its gate, and answers for each of the PRD's requirements.
  skipWhen: The change fits the design that the project already has.

implementation:
  agents: [story-engineer, developer, reviewer]
  gate: Every story is done, with evidence of passing tests and an approving review.
  skipWhen: The request is only to explore.

delivery:
  agents: [qa, reviewer]
  gate: There is a test report, and the final review approves.
  skipWhen: The work is a bug or a small change, or the phase is switched off.

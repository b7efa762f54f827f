// An invented product, small enough to plan and build in a test.

export const PRD = `# Greeter PRD

## Overview

A library that words the greetings of a small hotel's front desk.

## Goals

Guests are greeted alike, whoever is on duty.

## Users

The developers of the front desk's screen.

## Scope

Plain functions from a name to a sentence.

## Success Metrics

The screen holds no greeting of its own.

## Out of Scope

Languages other than English.

## Non-Functional Requirements

- **NFR1:** The library has no dependencies.

## Functional Requirements

- **FR1:** A caller can tidy a name, which removes the spaces around it.
- **FR2:** A caller can get a welcome for a name.
- **FR3:** A caller can get a farewell for a name.
`;

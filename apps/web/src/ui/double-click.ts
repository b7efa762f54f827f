/** A press often puts another button in the same place, such as Stop for Send, and a double click must not press that. */
export function ignoreSecondClicks(): void {
  function onClick(event: MouseEvent): void {
    if (event.detail < 2 || !(event.target as Element).closest("button.button")) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("click", onClick, { capture: true });
}

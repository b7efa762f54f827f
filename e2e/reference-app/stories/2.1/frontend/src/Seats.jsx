export function Seats({ count }) {
  return <small>{count === 1 ? "1 seat" : `${count} seats`}</small>;
}

export function RoomList({ rooms }) {
  if (rooms.length === 0) return <p>No rooms yet.</p>;
  return (
    <ul>
      {rooms.map((room) => (
        <li key={room.id}>{room.name}</li>
      ))}
    </ul>
  );
}

import { useEffect, useState } from "react";
import { RoomList } from "./RoomList.jsx";

export function App() {
  const [rooms, setRooms] = useState([]);
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    fetch("/api/rooms")
      .then((response) => response.json())
      .then(setRooms, () => setFailed(true));
  }, []);
  return (
    <main>
      <h1>Roombook</h1>
      {failed ? <p role="alert">The rooms could not be loaded.</p> : <RoomList rooms={rooms} />}
    </main>
  );
}

CREATE TABLE bookings (
  room_id integer NOT NULL REFERENCES rooms,
  day date NOT NULL,
  person text NOT NULL,
  UNIQUE (room_id, day)
);

CREATE TABLE faults (
  id serial PRIMARY KEY,
  room_id integer NOT NULL REFERENCES rooms,
  text text NOT NULL
);

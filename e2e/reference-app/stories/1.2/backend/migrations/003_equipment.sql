CREATE TABLE equipment (
  id serial PRIMARY KEY,
  room_id integer NOT NULL REFERENCES rooms,
  name text NOT NULL
);

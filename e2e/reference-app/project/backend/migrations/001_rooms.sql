CREATE TABLE rooms (
  id serial PRIMARY KEY,
  name text NOT NULL,
  seats integer NOT NULL CHECK (seats > 0)
);

INSERT INTO rooms (name, seats) VALUES ('Attic', 4), ('Library', 12);

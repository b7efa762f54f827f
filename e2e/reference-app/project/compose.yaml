services:
  db:
    image: postgres:16
    environment:
      POSTGRES_USER: roombook
      POSTGRES_HOST_AUTH_METHOD: trust
    ports: ["5432:5432"]

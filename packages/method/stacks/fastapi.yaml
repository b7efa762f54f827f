summary: A FastAPI service in Python
type: api
stack:
  language: Python
  framework: FastAPI
  database: PostgreSQL
  testing: pytest
  additional: [SQLAlchemy, Alembic, uv]
codeDir: ./app
rules:
  - Give every route a request model and a response model, apart from the database's models.
  - Get the session and the user through dependencies, so that tests can override them.
  - Never make a blocking call inside an async route.

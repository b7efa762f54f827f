summary: A Django web application in Python
type: web-app
stack:
  language: Python
  framework: Django
  database: PostgreSQL
  testing: pytest
  additional: [pytest-django, uv]
codeDir: .
rules:
  - Commit a migration with every change to a model, and never edit one that has been merged.
  - Validate input in forms or serializers, and check permissions in the view.
  - Fetch related rows with select_related or prefetch_related before looping over them.

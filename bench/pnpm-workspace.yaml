# This file makes the folder a workspace of its own, with its own lockfile.
packages: []

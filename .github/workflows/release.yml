name: Release

# Only by hand. docs/releasing.md says what must be in place first.
on:
  workflow_dispatch:
    inputs:
      step:
        description: "version: open a pull request from the changesets. publish: publish what it versioned."
        type: choice
        options: [version, publish]
        default: version

permissions: {}

concurrency: release

jobs:
  version:
    if: inputs.step == 'version' && github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm install --global "$(node -p 'require("./package.json").packageManager')"
      - run: pnpm install --frozen-lockfile
      - run: pnpm run release:version
      - name: Open the pull request
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          git switch --create "release/$GITHUB_RUN_NUMBER"
          git add --all
          git commit --message "Version the packages"
          git push --set-upstream origin HEAD
          gh pr create --base main --title "Version the packages" --body "After merging, start Release with the step publish."

  verify:
    if: inputs.step == 'publish' && github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
      - name: Refuse changes that have no version yet
        run: |
          if compgen -G '.changeset/*.md'; then
            echo "::error::Start Release with the step version, and merge its pull request first."
            exit 1
          fi
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          package-manager-cache: false
      - run: .ci/run

  publish:
    needs: verify
    runs-on: ubuntu-latest
    timeout-minutes: 20
    environment: release
    permissions:
      contents: write
      # npm trusts this workflow, in this environment, so there is no token to keep.
      id-token: write
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm install --global "$(node -p 'require("./package.json").packageManager')"
      - run: pnpm install --frozen-lockfile
      - run: pnpm run build
      - name: Name this repository in each package, which provenance requires
        run: |
          for folder in packages/* apps/*; do
            (cd "$folder" && npm pkg set repository.type=git repository.directory="$folder" \
              repository.url="git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git")
          done
      - name: Publish and tag
        env:
          PNPM_CONFIG_PROVENANCE: "true"
        run: |
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          pnpm exec changeset publish
      - name: Publish the worker, which is outside the workspace, with the CLI's version
        working-directory: apps/worker
        run: |
          version=$(node -p 'require("../cli/package.json").version')
          if npm view "@bmad/worker@$version" version; then exit 0; fi
          pnpm -C ../.. run workers
          npm pkg set version="$version"
          npm pkg delete devDependencies
          npm publish --provenance --access public
      # Also after a failure, for the packages that did go out.
      - if: ${{ !cancelled() }}
        run: git push origin --tags

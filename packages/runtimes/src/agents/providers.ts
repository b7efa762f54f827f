import { words } from "../words.js";

export const ANTHROPIC_HOSTS: string[] = words("api.anthropic.com console.anthropic.com platform.claude.com claude.ai");
export const OPENAI_HOSTS: string[] = words("api.openai.com auth.openai.com chatgpt.com");
export const GOOGLE_HOSTS: string[] = words(
  "generativelanguage.googleapis.com cloudcode-pa.googleapis.com oauth2.googleapis.com",
);

/** A cloud that serves models. Its credentials open much else, so an agent gets them only if it is set up to use it. */
export interface Cloud {
  title: string;
  /** Matches an agent's settings, or its variables as `NAME=value`. */
  chosenBy: RegExp;
  variables: string[];
  /** The variables that name a file. */
  fileVariables: string[];
  hosts: string[];
  /** From the home folder. */
  read: string[];
  write: string[];
}

export const CLOUDS: Cloud[] = [
  {
    title: "Amazon Bedrock",
    chosenBy: /USE_BEDROCK\W+(?:1|true)\b|amazon-bedrock/i,
    variables: ["AWS_*"],
    fileVariables: words("AWS_CONFIG_FILE AWS_SHARED_CREDENTIALS_FILE AWS_WEB_IDENTITY_TOKEN_FILE AWS_CA_BUNDLE"),
    hosts: words("bedrock*.amazonaws.com sts.*amazonaws.com portal.sso.*.amazonaws.com oidc.*.amazonaws.com"),
    read: [".aws"],
    write: [".aws/sso/cache"],
  },
  {
    title: "Google Vertex AI",
    chosenBy: /USE_VERTEX(?:AI)?\W+(?:1|true)\b|google-vertex|"vertex-ai"/i,
    variables: words("CLOUD_ML_REGION VERTEX_* GOOGLE_CLOUD_* GCLOUD_PROJECT GOOGLE_APPLICATION_CREDENTIALS"),
    fileVariables: ["GOOGLE_APPLICATION_CREDENTIALS"],
    hosts: words("*aiplatform*.googleapis.com oauth2.googleapis.com sts.googleapis.com iamcredentials.googleapis.com"),
    read: [".config/gcloud/application_default_credentials.json"],
    write: [],
  },
];

export function cloudsIn(settings: string): Cloud[] {
  return CLOUDS.filter(({ chosenBy }) => chosenBy.test(settings));
}

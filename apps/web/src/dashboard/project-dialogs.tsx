import type { ProjectSummary } from "@bmad/sdk";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useAction } from "../api/action.js";
import { projectApi } from "../place.js";
import { DialogButton } from "../ui/dialog-button.js";
import { Field } from "../ui/fields.js";
import { FormDialog } from "../ui/form-dialog.js";

interface Props {
  project: ProjectSummary;
  onClose: () => void;
}

export function AddProjectButton({ primary }: { primary: boolean }): ReactNode {
  return (
    <DialogButton look={primary ? "primary" : undefined} dialog={(close) => <AddProjectDialog onClose={close} />}>
      <Plus /> Add a project
    </DialogButton>
  );
}

function AddProjectDialog({ onClose }: Pick<Props, "onClose">): ReactNode {
  return (
    <FormDialog
      title="Add a project"
      description="Its plan is read where it is. None of your files is moved or changed."
      action={useAction("POST", "/projects", onClose)}
      toBody={(fields) => ({ repoPath: fields.text("folder"), name: fields.text("name") })}
      submit="Add project"
      onClose={onClose}
    >
      <Field label="Folder" hint="A full path, or a dot for where the server was started.">
        <input type="text" name="folder" required placeholder="~/code/shop" spellCheck={false} />
      </Field>
      <Field label="Name" hint="Optional. The default is the name of its directory.">
        <input type="text" name="name" autoComplete="off" />
      </Field>
    </FormDialog>
  );
}

export function MoveProjectDialog({ project, onClose }: Props): ReactNode {
  return (
    <FormDialog
      title={`Change the folder of ${project.name}`}
      description="For a repository that has moved. Its streams follow."
      action={useAction("PUT", projectApi(project.name), onClose)}
      toBody={(fields) => ({ repoPath: fields.text("folder") })}
      submit="Save"
      onClose={onClose}
    >
      <Field label="Folder">
        <input type="text" name="folder" required defaultValue={project.repoPath} spellCheck={false} />
      </Field>
    </FormDialog>
  );
}

export function RenameProjectDialog({ project, onClose }: Props): ReactNode {
  return (
    <FormDialog
      title={`Rename ${project.name}`}
      description="Its streams, runs and conversations follow. Its folder stays as it is."
      action={useAction("POST", projectApi(project.name, "rename"), onClose)}
      toBody={(fields) => ({ name: fields.text("name") })}
      submit="Rename"
      onClose={onClose}
    >
      <Field label="Name">
        <input type="text" name="name" required defaultValue={project.name} autoComplete="off" />
      </Field>
    </FormDialog>
  );
}

export function RemoveProjectDialog({ project, onClose }: Props): ReactNode {
  return (
    <FormDialog
      title={`Remove ${project.name}?`}
      description="It leaves this list. Its repository, documents and streams are kept."
      action={useAction("DELETE", projectApi(project.name), onClose)}
      submit="Remove project"
      danger
      onClose={onClose}
    />
  );
}

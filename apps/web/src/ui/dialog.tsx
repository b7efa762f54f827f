import * as Radix from "@radix-ui/react-dialog";
import { X } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";

export interface DialogProps {
  title: string;
  description?: ReactNode;
  size?: "wide" | "full" | "drawer";
  onClose: () => void;
  children: ReactNode;
}

const DOUBLE_CLICK_MS = 500;

/** Open for as long as it is rendered. Focus starts on a field, never on a button that a stray key could press. */
export function Dialog({ title, description, size, onClose, children }: DialogProps): ReactNode {
  const content = useRef<HTMLDivElement>(null);
  const [opener] = useState(findOpener);
  const [openedAt] = useState(() => performance.now());
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="overlay" />
        <Radix.Content
          ref={content}
          className={`dialog ${size ?? ""}`}
          {...(!description && { "aria-describedby": undefined })}
          onOpenAutoFocus={(event) => {
            event.preventDefault();
            const field = content.current?.querySelector<HTMLElement>(":is(input[type=text], textarea):enabled");
            (field ?? content.current)?.focus();
          }}
          // The second click of a double click on the opener must not close the dialog.
          onPointerDownOutside={(event) => event.timeStamp - openedAt < DOUBLE_CLICK_MS && event.preventDefault()}
          onCloseAutoFocus={() => opener?.focus()}
        >
          <header>
            <Radix.Title>{title}</Radix.Title>
            <Radix.Close className="button icon" aria-label="Close">
              <X />
            </Radix.Close>
          </header>
          {description && <Radix.Description className="muted">{description}</Radix.Description>}
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

/** A menu's item will be gone when the dialog closes, so the menu's button stands in for it. */
function findOpener(): HTMLElement | null {
  const button = document.activeElement?.closest("[role=menu]")?.getAttribute("aria-labelledby");
  return button ? document.getElementById(button) : (document.activeElement as HTMLElement | null);
}

import * as Radix from "@radix-ui/react-dropdown-menu";
import { Ellipsis } from "lucide-react";
import type { ReactNode } from "react";

export function Menu({ label, items }: { label: string; items: Record<string, () => void> }): ReactNode {
  return (
    <Radix.Root modal={false}>
      <Radix.Trigger className="button icon" aria-label={label}>
        <Ellipsis />
      </Radix.Trigger>
      <Radix.Portal>
        <Radix.Content className="menu" align="end" sideOffset={4}>
          {Object.entries(items).map(([text, onSelect]) => (
            <Radix.Item key={text} onSelect={onSelect}>
              {text}
            </Radix.Item>
          ))}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

import type { ReactNode } from "react";

interface SegmentsProps {
  label: string;
  /** Each value's text. */
  options: [value: string, text: ReactNode][];
  value: string;
  onChange: (value: string) => void;
}

export function Segments({ label, options, value, onChange }: SegmentsProps): ReactNode {
  return (
    <div className="segments" role="group" aria-label={label}>
      {options.map(([each, text]) => (
        <button key={each} type="button" aria-pressed={each === value} onClick={() => onChange(each)}>
          {text}
        </button>
      ))}
    </div>
  );
}

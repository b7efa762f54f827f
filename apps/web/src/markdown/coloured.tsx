import { lazy, memo, type ReactNode, Suspense } from "react";

interface Props {
  language: string;
  code: string;
}

const Loaded = lazy(async () => {
  // If the colours cannot be fetched, the code is still there to read.
  const colours = await import("./colours.js").catch(() => undefined);
  return { default: ({ language, code }: Props) => colours?.colour(language, code) ?? code };
});

/** Plain until the colours are loaded, which they are when code is first shown. */
export const Coloured = memo(function Coloured(props: Props): ReactNode {
  return (
    <Suspense fallback={props.code}>
      <Loaded {...props} />
    </Suspense>
  );
});

import { useLocation, useNavigation, useSearchParams } from "react-router";

/** A choice that lives in the URL, so that it survives a reload and can be linked to. An empty one is left out. */
export function useUrlState(name: string): [value: string, set: (value: string) => void] {
  const [parameters, setParameters] = useSearchParams();
  const { pathname } = useLocation();
  const destination = useNavigation().location?.pathname ?? pathname;
  function set(value: string): void {
    // The user is leaving this view, and setting a parameter would navigate back to it.
    if (destination !== pathname || location.pathname !== pathname) return;
    const next = new URLSearchParams(location.search);
    if (value) next.set(name, value);
    else next.delete(name);
    setParameters(next, { replace: true, preventScrollReset: true });
  }
  return [parameters.get(name) ?? "", set];
}

export function registerConflict(): void {
  // Nothing to register.
}

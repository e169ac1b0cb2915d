export function registerSetup(): void {
  // Nothing to register.
}

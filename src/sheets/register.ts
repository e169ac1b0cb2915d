export function registerSheets(): void {
  // Nothing to register.
}

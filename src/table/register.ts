export function registerTable(): void {
  // Nothing to register.
}

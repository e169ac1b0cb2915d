export function registerMap(): void {
  // Nothing to register.
}

export async function openSetup(): Promise<void> {
  await Promise.resolve();
}

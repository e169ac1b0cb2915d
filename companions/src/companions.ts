import "../styles/companions.scss";
import { registerDice } from "./dice/register";
import { registerLoneWolf } from "./lone-wolf/register";
import { registerSeeds } from "./seeds/register";
import { registerOrganisations } from "./organisations/register";
import { registerShared } from "./shared/register";

// The system's own `init` has run by now, because Foundry loads a system before its modules.
Hooks.once("init", () => {
  registerShared();
  registerOrganisations();
  registerDice();
  registerSeeds();
  registerLoneWolf();
});

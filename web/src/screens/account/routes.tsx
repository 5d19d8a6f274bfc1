import type { JSX } from "preact";
import { hasServer } from "../../state/online/has-server";
import { decodeStep } from "../../state/router";
import { AccountScreen } from "./account-screen";
import { LeaderboardScreen } from "./leaderboard-screen";
import { PrivacyScreen } from "./privacy-screen";
import { ProfileScreen } from "./profile-screen";

export function screenAt([screen, name]: readonly string[]): JSX.Element | null {
  if (!hasServer) return null;
  if (screen === "member") return name ? <ProfileScreen name={decodeStep(name)} /> : null;
  if (screen === "leaderboard") return <LeaderboardScreen />;
  return screen === "privacy" ? <PrivacyScreen /> : <AccountScreen />;
}

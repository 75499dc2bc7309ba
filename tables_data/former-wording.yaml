# Each wording, and the one that release 1 had for the same rule.
# A project's catalogue that translates only the former one goes on being used.
"1 significant + 1 minor, or 3 minor": "One significant and one minor, or three minor"
"Each side may add one check’s Effect to Initiative":
  "One check a side adds its Effect to Initiative"
"Round 1 Initiative {ambusher} for ambushers, {ambushed} for targets":
  "Initiative {ambusher} or {ambushed} in the first round"
"Hit on {attack} with Melee + (STR or DEX) DM, or Gun Combat + DEX DM.":
  "Hit on {attack} with Melee + STR or DEX DM, or Gun Combat + DEX DM."
"Short: 1/{divisor}": "Up to Range ÷ {divisor}"
"Normal: Range": "Up to Range"
"Long: ×{times}": "Up to Range × {times}"
"Extreme: ×{times}": "Up to Range × {times}"
"Subtract the higher of DEX DM and Athletics (dexterity)":
  "− the higher of DEX DM and Athletics (dexterity)"
"Subtract your Melee": "− your Melee"
"END at 0: the rest goes to STR or DEX": "END first, then STR or DEX"
"Shot, punch, leap": "Shot, punch, jump"
"Highlighted: a typical character": "Marked DMs: a typical character"
"% at {target} with DM": "% at {target} by DM"
"Past {limit} is Extreme, unless aiming with a Scope.":
  "Past {limit}, use the last row unless aiming with a Scope."
"Dive": "Dive for cover"
"{covered}, or {exposed} with no cover; lose your next actions":
  "{covered}, or {exposed} with no cover near; you lose your next actions"
"Reroute power, open comms": "Reroute power, open a comm channel"
"First aid, basic tech work": "First aid, basic technical work"
"Complex tech work, thorough search": "Complex technical work, thorough search"
"Heals Effect; EDU + Medic check":
  "EDU + Medic check restores Effect points of physical scores, shared as wished"
"Heals Effect + {points}; EDU + Medic check":
  "EDU + Medic check restores Effect + {points} points of physical scores, shared as wished"
"Heals Effect, at least {minimum}; EDU + Medic check":
  "EDU + Medic check restores Effect points of physical scores, at least {minimum}, shared as wished"
"As first aid; a failure costs {points} + Effect":
  "EDU + Medic check restores Effect points, like first aid; a failure costs {points} + Effect"
"Hospital or sickbay, bed rest; only 1–2 scores hurt":
  "Hospital or sickbay, full bed rest, only one or two physical scores damaged"
"Hospital or sickbay, all 3 scores still hurt":
  "Hospital or sickbay, all three physical scores still damaged"
"Heals {points} + END DM + doctor’s Medic":
  "{points} + END DM + doctor’s Medic, shared evenly among the damaged physical scores"
"Heals {points} + END DM; all 3 hurt: only END DM":
  "{points} + END DM, shared evenly among the damaged physical scores; only END DM if all three are damaged"
"Mental scores": "Mental characteristics"
"END check to wake; {retry} more each retry":
  "END check to wake; {retry} more for each roll after the first"
"In a hospital of lower TL": "Hospital below the augment’s tech level"
"Medic checks lose the difference in TL": "Medic checks lose the difference in tech levels"
"† In the 2022 update, surgery heals only Effect; if it fails, the patient loses {disputed} + Effect.":
  "† Disputed: in the 2022 update surgery restores only the Effect, and {disputed} + Effect is what a failure costs."
"DM to hit you": "Attacker’s DM"
"Distance, up to": "Distance"
"Mean damage, by armour": "Mean damage"
"% to drop, by armour": "% to drop"
"Begun within {within}": "Begun within {within} of the injury"
"Waking up": "Unconsciousness"
"One level is two rows; a half-step is one.": "One level is two rows; half a level is one."
"A skill counts in full. No chance shown here includes this DM. {unskilled_rule}":
  "A skill counts in full. The other tables leave this bonus out."
"{no_roll_rule}": "A Simple task with no pressure succeeds without a roll."
"{other_names}": "Normal is also called Standard, and Unfeasible is also called Insane."
"A skill counts in full. {unskilled_rule}": "A skill counts in full. Unskilled is one level harder."

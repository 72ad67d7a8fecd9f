name: Rory Gault
archetype: former-police-officer
bio: Chief security officer, once a Glasgow police sergeant.
knows:
  - The ship reaches port in four days and nobody can leave before then.
testimony:
  - {id: on_duty, asked: ["And where were you?"], says: "On the bridge from half twelve to half one, giving the officer of the watch my report. It's logged."}
  - {id: cameras, asked: ["Is there any CCTV?"], says: "The gallery camera's been down since March. Achterberg asked me not to hurry the repair."}
  - {id: cause, asked: ["How did he die?"], says: "One blow, back of the skull, with yon bronze fish. The doctor puts it near one o'clock. No struggle."}
  - {id: log, asked: ["Explain the key card log."], says: "His own card at 00:47, the spare at 00:52, then nothing. My master wasn't used. The spare's not been found."}
  - {id: complaints, asked: ["Had there been complaints against him?"], says: "Nineteen this season, six from the Okerlund woman. Commercial disputes. I filed them."}
  - {id: watch, asked: ["Nice watch. Where did you get it?"], says: "Duty free. I save up."}
  - {id: gains, asked: ["Who stands to gain?"], says: "There's a sister in Utrecht gets his savings. Twelve thousand in cash was still in the gallery safe, so it wasn't robbery."}
  - {id: professional_view, asked: ["Who's your money on?"], says: "The dancer. No alibi and always skint."}
secrets:
  - {id: bribe, fact: "Desmond paid you to bury complaints.", cover: "You did your job.", says: "Aye, the watch was from him. I lost some paperwork, that's all.", unlock: {topics: [watch, complaints]}}

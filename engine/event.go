package engine

import "slices"

// Event is something that happened, as data. Each is declared beside the code that emits it.
type Event interface{ eventName() string }

// Entry is an event in the log, with who may read it.
type Entry struct {
	Audience Audience
	Event    Event
}

// EventKinds has a zero value of each type of event.
var EventKinds = slices.Concat(
	openingEvents, turnEvents, orderEvents, movementEvents, rollEvents, harmEvents, markEvents, choiceEvents, missionEvents, refereeEvents, recordEvents,
	supportEvents,
	deviceEvents,
	guiseEvents,
	commandEvents, staffEvents, teamEvents,
)

// telling is an event that may tell the players something that they cannot unlearn.
type telling interface{ tells(Setup) bool }

package scenario

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/scene"
)

// Opening starts the table before its Initiative Roll, with nobody deployed and with any more rules.
func (table Table) Opening(t *testing.T, more ...engine.Rule) *Script {
	t.Helper()
	started := table.Start(t)
	setup, open := started.Record().Setup, started.Open()
	setup.Quick = false
	game, err := engine.New(open.Edition.With(more...), open.Table, setup)
	require.NoError(t, err)
	return &Script{game, t}
}

// Picks takes options by name, one after another.
func (s *Script) Picks(options ...engine.OptionID) *Script {
	s.t.Helper()
	for _, id := range options {
		s.Pick(engine.Option{ID: id})
	}
	return s
}

// Own is the view of the player whose decision it is.
func (s *Script) Own() *engine.View { return s.View(s.Open().Prompt.Player.Private()) }

// Unseen is the deciding player's trooper of that name, whom the opponent may not have seen.
func (s *Script) Unseen(name string) engine.TrooperID {
	s.t.Helper()
	own := s.Own()
	i := slices.IndexFunc(own.Troopers, func(t engine.Trooper) bool { return string(t.Entry) == name })
	require.GreaterOrEqual(s.t, i, 0, "no trooper is called "+name)
	return own.Troopers[i].ID
}

// Placing is the answer that deploys a trooper in a pose.
func (s *Script) Placing(name string, pose scene.Pose) engine.Arrange {
	s.t.Helper()
	return engine.Arrange{Place: []engine.Placement{{Trooper: s.Unseen(name), Pose: pose}}}
}

// Deploy puts a trooper on the table top.
func (s *Script) Deploy(name string, x, y float64) *Script {
	s.t.Helper()
	return s.Give(s.Placing(name, scene.Pose{At: At(x, y)}))
}

// Confirm ends a step of deployment.
func (s *Script) Confirm() *Script {
	s.t.Helper()
	return s.Give(engine.ConfirmDeployment{})
}

package play

import (
	"flag"
	"fmt"
	"runtime/debug"
	"testing"

	"github.com/stretchr/testify/require"

	"firelane/app/files"
	"firelane/app/windowtest"
	"firelane/engine"
	"firelane/engine/save"
	"firelane/engine/sim"
	"firelane/maps"
)

var simulatedGames = flag.Uint64("games", 2, "how many simulated games to show prompt by prompt")

// Scripted tests reach only the prompts that their writer thought of.
func TestEveryPromptOfASimulatedGameCanBeShown(t *testing.T) {
	for seed := range *simulatedGames {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			driver := windowtest.Open(t)
			played, err := sim.Play(maps.Shipped()[5:], sim.AllRules, seed)
			require.NoError(t, err)
			screen := New(Host{Shell: driver.Shell, Files: files.NewChooser(driver.Shell)}, played.Match)
			driver.Show(screen)
			record := played.Record()
			for i, chapter := range record.History {
				for given := range chapter.Answers {
					game, err := played.Retold(engine.Record{Setup: record.Setup, History: record.History[:i:i], Answers: chapter.Answers[:given]})
					require.NoError(t, err)
					require.Empty(t, showEveryChoice(screen, save.Match{Game: *game, Layout: played.Layout}), "chapter %d, answer %d", i, given)
					driver.Settle()
				}
			}
		})
	}
}

// showEveryChoice describes the screen with each skill and each ARO open in turn, and returns any panic.
func showEveryChoice(screen *Screen, match save.Match) (fault string) {
	defer func() {
		if cause := recover(); cause != nil {
			fault = fmt.Sprintf("%v\n%s", cause, debug.Stack())
		}
	}()
	screen.show(screen.prepare(match, nil))
	screen.Widgets()
	switch stage := screen.stage.(type) {
	case *skillStage:
		for skill := range stage.editors {
			stage.choose(skill)
			screen.Widgets()
		}
	case *reactionStage:
		for _, offer := range stage.choices[0].Offers {
			if offer.Useful() {
				stage.choose(0, offer.Skill)
				screen.Widgets()
			}
		}
	}
	return ""
}

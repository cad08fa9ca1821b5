package edition_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"firelane/engine/edition"
)

func TestTheStarterArmiesAreLegalAtTheirSizes(t *testing.T) {
	for _, size := range []edition.Size{{Points: 150}, {Points: 300}} {
		assert.Len(t, size.Matchups(), 2)
		for _, pair := range size.Matchups() {
			for _, list := range pair {
				assert.Empty(t, size.Breaches(list), list.Name)
				for _, rule := range list.Rules() {
					_, applied := edition.N5().Rule(rule)
					assert.True(t, applied, "%s: %s", list.Name, rule)
				}
			}
		}
	}
}

func TestBreachesNameEachLimit(t *testing.T) {
	list := edition.Size{Points: 300}.Starters()[1].Clone()
	assert.Equal(t, []edition.Breach{{Limit: edition.FewestPoints, Has: 300, Allowed: 400}}, edition.Size{Points: 400}.Breaches(list))

	list.Troopers = append(list.Troopers, list.Troopers[4], list.Troopers[5])
	assert.Equal(t, []edition.Breach{
		{Limit: edition.MostPoints, Has: 320, Allowed: 250}, {Limit: edition.MostSWC, Has: 6, Allowed: 5},
		{Limit: edition.MostTroopers, Has: 17, Allowed: 15}, {Limit: edition.MostInGroup, Has: 11, Allowed: 10},
	}, edition.Size{Points: 250}.Breaches(list))
}

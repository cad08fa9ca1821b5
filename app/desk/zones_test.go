package desk_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/app/desk"
	"firelane/app/windowtest"
	"firelane/maps"
)

// heath has woods between Al and Bo, and fog between Al and Cy.
const heath = `{"size": [800, 800],
"zones": [
 {"name": "Woods", "footprint": [[50,300],[280,320],[260,430],[60,400]], "visibility": "low", "saturation": true},
 {"name": "Fog", "footprint": [[350,100],[450,100],[450,300],[350,300]], "visibility": "zero"}],
"figures": [
 {"id": "Al", "silhouette": "S2", "at": [150,200,0], "facing": 60},
 {"id": "Bo", "silhouette": "S2", "at": [150,600,0], "facing": -90},
 {"id": "Cy", "silhouette": "S2", "at": [650,200,0], "facing": 180}]}`

func TestRulingsNameTheZonesOnTheLine(t *testing.T) {
	w := windowtest.Open(t)
	file, err := maps.Parse([]byte(heath))
	require.NoError(t, err)
	table, err := file.Build()
	require.NoError(t, err)
	w.Show(desk.New(w.Shell, file, table, desk.Actions{}))

	w.ClickFigure("Al")
	w.ClickFigure("Bo")
	assert.Contains(t, w.Text(), "The best line crosses Woods (Low Visibility, Saturation).")
	w.Screenshot("desk-zones")
	w.ClickFigure("Cy")
	assert.Contains(t, w.Text(), "Al has no LoF to Cy")
	assert.Contains(t, w.Text(), "In the way: Fog (Zero Visibility).")
}

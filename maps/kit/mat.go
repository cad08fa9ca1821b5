package kit

import (
	"slices"

	"firelane/scene"
)

// Mat is a scene.Mat that is written by name.
type Mat scene.Mat

var matNames = []string{
	scene.AsphaltMat: "asphalt", scene.ConcreteMat: "concrete", scene.DeckMat: "deck",
	scene.SandMat: "sand", scene.GrassMat: "grass", scene.SnowMat: "snow",
}

// MarshalText writes the mat's name.
func (m Mat) MarshalText() ([]byte, error) { return []byte(matNames[m]), nil }

// UnmarshalText reads a mat's name.
func (m *Mat) UnmarshalText(text []byte) error {
	i := slices.Index(matNames, string(text))
	if i < 0 {
		return notOneOf("mat", string(text), matNames)
	}
	*m = Mat(i)
	return nil
}

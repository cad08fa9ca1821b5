package scene

// Mat is the look of the table top. It has no effect on the rules.
type Mat uint8

// The mats.
const (
	AsphaltMat Mat = iota
	ConcreteMat
	DeckMat
	SandMat
	GrassMat
	SnowMat
)

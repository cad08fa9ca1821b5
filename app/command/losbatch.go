package command

import (
	"cmp"
	"errors"
	"io"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/go-json-experiment/json"

	"firelane/los"
	"firelane/maps"
	"firelane/maps/jsonfile"
	"firelane/scene"
)

type batchReply struct {
	Answers []batchAnswer `json:"answers"`
}

type batchAnswer struct {
	Sees     bool        `json:"sees"`
	Eye      *mgl64.Vec3 `json:"eye,omitzero"`
	Aim      *mgl64.Vec3 `json:"aim,omitzero"`
	LoF      bool        `json:"lof"`
	Cover    string      `json:"cover"`
	Distance float64     `json:"distance"`
	ZoC      bool        `json:"zoc"`

	// These are left out unless a zone has a bearing.
	Obscured   bool             `json:"obscured,omitzero"`
	Visibility scene.Visibility `json:"visibility,omitzero"`
	Saturated  bool             `json:"saturated,omitzero"`
	Zones      []string         `json:"zones,omitempty"`
}

// LoSBatch reads a table on each line and writes a line of answers to the questions that it asks.
// It stops at the first line that it cannot read, having answered those before.
func LoSBatch(in io.Reader, out io.Writer) error {
	return eachLine(in, out, jsonfile.MaxSize, answerLine)
}

func answerLine(out io.Writer, line []byte) error {
	file, err := maps.Parse(line)
	if err != nil {
		return cmp.Or(errors.Unwrap(err), err) // without the line within the line
	}
	table, err := file.Build()
	if err != nil {
		return err
	}
	return json.MarshalWrite(out, batchReply{answerAll(los.NewBoard(table, file.Figures), file.Ask)})
}

// answerAll judges each pair of figures once, however often and whichever way round it is asked.
func answerAll(board los.Board, questions [][2]scene.FigureID) []batchAnswer {
	n := len(board.Figures)
	place := make(map[scene.FigureID]int, n)
	for i, f := range board.Figures {
		place[f.ID] = i
	}
	answers, known := make([]batchAnswer, len(questions)), make([]batchAnswer, n*n)
	for i, pair := range questions {
		a, b := place[pair[0]], place[pair[1]]
		if known[a*n+b].Cover == "" {
			there, back := board.JudgeBoth(board.Figures[a], board.Figures[b])
			known[a*n+b], known[b*n+a] = answerOf(&there), answerOf(&back)
		}
		if answer := &known[a*n+b]; answer.LoF && answer.Zones == nil && len(board.Table.Zones) > 0 {
			answer.add(board.Crossing(board.Figures[a], board.Figures[b], board.Table.Zones))
		}
		answers[i] = known[a*n+b]
	}
	return answers
}

func (a *batchAnswer) add(c los.Crossing) {
	a.Visibility, a.Saturated, a.Zones = c.Visibility, c.Saturated, make([]string, len(c.Crossed))
	for i, zone := range c.Crossed {
		a.Zones[i] = zone.Name
	}
}

func answerOf(v *los.Verdict) batchAnswer {
	answer := batchAnswer{Sees: v.Sight.Seen, LoF: v.LoF, Cover: v.Cover.String(), Distance: v.Distance, ZoC: v.ZoC, Obscured: v.Obscured}
	if answer.Sees {
		answer.Eye, answer.Aim = new(v.Sight.Eye), new(v.Sight.Aim)
	}
	return answer
}

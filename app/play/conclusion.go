package play

// conclusionStage is the stage for what is asked at an Order's end.
func conclusionStage(moment) stage { return nil }

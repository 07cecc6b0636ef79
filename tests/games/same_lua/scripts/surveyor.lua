local survey = require("survey")

trefoil.object {
  name = "surveyor",
  state = { surveys = 0, hash = 0 },
  ---@param self trefoil.Object
  update = function(self)
    -- The last call, which comes after the end of survey.inputs, runs out of work. Where it stops is compared too.
    repeat
      self.hash = survey.hash(self.surveys)
      self.surveys = self.surveys + 1
      while self.surveys > 420 do self.hash = self.hash + 1 end
    until self.surveys < 400
  end,
}

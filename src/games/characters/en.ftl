lulo-about = A snail who has only just learned the rules.
lulo-says =
    { $moment ->
       *[meeting] Hello! I am new at this. Are you?
        [blocking] Oh! Did I just stop you?
        [blocked] You saw that? I hardly did!
        [scoring] Look! I got some!
        [scored-on] Wow, you are quick.
        [threatening] Oh! Is that three of mine?
        [threatened] Your discs look very tidy.
        [undoing] Take your time. I always do.
        [won] I won? I must tell my mum!
        [lost] That was fun! You are good.
        [drew] A draw! So we both did well.
    }
kiko-about = A frog who jumps first and looks later.
kiko-says =
    { $moment ->
       *[meeting] Ribbit! Let's jump right in!
        [blocking] Hop! Not this time.
        [blocked] Splat! Right into a wall.
        [scoring] Snap! Like catching flies.
        [scored-on] Hey, I wanted that!
        [threatening] One more hop and I am there!
        [threatened] Hmm, what are you up to?
        [undoing] Hopping back? Fine by me.
        [won] Ribbit! One more round?
        [lost] Oops, I jumped too soon.
        [drew] A draw. We share the pond!
    }
zuri-about = A fox who likes a good trap.
zuri-says =
    { $moment ->
       *[meeting] Watch your step. I like traps.
        [blocking] I could smell that one.
        [blocked] Ah, you found my trap.
        [scoring] Softly, softly. Mine!
        [scored-on] Clever. I did not see that.
        [threatening] Do you see what I see?
        [threatened] I smell a trap.
        [undoing] Covering your tracks?
        [won] Got you! Shall we try again?
        [lost] You outfoxed a fox. Well done!
        [drew] A draw. You are a sly one too.
    }
okto-about = An octopus with a plan on every arm.
okto-says =
    { $moment ->
       *[meeting] Eight arms, eight plans. Ready?
        [blocking] I had an arm there already.
        [blocked] Hmm. Seven plans left.
        [scoring] Many arms make light work.
        [scored-on] That tied me in a knot!
        [threatening] One arm is nearly home.
        [threatened] That needs one of my arms.
        [undoing] Back we go. I have more plans.
        [won] Good game. You made me think.
        [lost] I clap with all eight arms!
        [drew] A draw. Let us shake hands. All of them.
    }
vega-about = An owl who makes no mistakes. To win, move first and make none.
vega-says =
    { $moment ->
       *[meeting] Good evening. I see in the dark.
        [blocking] I saw that long ago.
        [blocked] Well seen. Keep looking.
        [scoring] Just as the stars said.
        [scored-on] A bright move.
        [threatening] Look closely now.
        [threatened] I see it.
        [undoing] Look again. Owls always do.
        [won] Come again. You see more each time.
        [lost] Not one mistake. I bow to you.
        [drew] A draw. Few get this far.
    }

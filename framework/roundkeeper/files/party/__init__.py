"""The party's file, which is the one record of the heroes from fight to fight."""

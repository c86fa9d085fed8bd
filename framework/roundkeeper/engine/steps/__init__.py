"""Taking one step: its typed form, its dice and choices, and what each verb does."""

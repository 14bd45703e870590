"""An age over 89 may tell who a patient is, so an export gives them all as one."""

HIGH_AGE = 90

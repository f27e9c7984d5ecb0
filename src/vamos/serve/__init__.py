"""Runs parts of vamos as servers, for people who are connecting their own agent."""

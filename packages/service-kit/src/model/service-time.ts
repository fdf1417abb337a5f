import { randomLcg, randomLogNormal } from 'd3-random';
import { logNormal, SERVER_NAMES, type ServerName, SERVERS } from '@stayhub/topology';

/** A repeatable stream of numbers from 0 to 1, different for each server. */
export function seededRandom(server: ServerName, seed = 1): () => number {
  return randomLcg(Math.imul(seed * SERVER_NAMES.length + SERVER_NAMES.indexOf(server), 0x9e3779b1) | 0);
}

/** Draws the simulated time that a healthy request takes, from a log-normal with the server's median and p99. */
export function serviceTimes(server: ServerName, random: () => number): () => number {
  const { serviceTime } = SERVERS[server];
  if (!serviceTime) return () => 0;
  const { mu, sigma } = logNormal(serviceTime);
  return randomLogNormal.source(random)(mu, sigma);
}
